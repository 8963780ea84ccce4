// Answers questions about AMDGPU instructions from LLVM's MC layer, a line for a line.
//
//   probe CPU FEATURES
//
// A question is 20 bytes in hexadecimal; an empty line asks for the answers so far. An answer is
// empty for an invalid instruction. Otherwise its tab-separated columns are the size, the text,
// the operands as value:type:defined:tied:class, and the registers read and written implicitly.

#include <iostream>
#include <memory>
#include <string>

#include <llvm/ADT/StringExtras.h>
#include <llvm/MC/MCAsmInfo.h>
#include <llvm/MC/MCContext.h>
#include <llvm/MC/MCDisassembler/MCDisassembler.h>
#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCInstPrinter.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/MC/MCTargetOptions.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/TargetSelect.h>

using namespace llvm;

static void describe(const MCInst &inst, const MCInstrDesc &desc, const MCRegisterInfo &registers) {
  for (unsigned i = 0; i < inst.getNumOperands() && i < desc.getNumOperands(); ++i) {
    const MCOperand &operand = inst.getOperand(i);
    if (operand.isReg())
      outs() << 'r' << operand.getReg().id();
    else if (operand.isImm())
      outs() << operand.getImm();
    outs() << ':' << unsigned(desc.operands()[i].OperandType) << ':' << int(i < desc.getNumDefs())
           << ':' << desc.getOperandConstraint(i, MCOI::TIED_TO) << ':'
           << desc.operands()[i].RegClass << ' ';
  }
  for (ArrayRef<MCPhysReg> list : {desc.implicit_uses(), desc.implicit_defs()}) {
    outs() << '\t';
    for (MCPhysReg reg : list) outs() << registers.getName(reg) << ' ';
  }
}

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTargetMC();
  LLVMInitializeAMDGPUDisassembler();

  const Triple triple("amdgcn-amd-amdhsa");
  std::string error;
  const Target *target = TargetRegistry::lookupTarget(triple, error);
  const std::unique_ptr<MCRegisterInfo> registers(target->createMCRegInfo(triple));
  const std::unique_ptr<MCAsmInfo> syntax(target->createMCAsmInfo(*registers, triple, {}));
  const std::unique_ptr<MCSubtargetInfo> cpu(
      target->createMCSubtargetInfo(triple, argv[1], argv[2]));
  const std::unique_ptr<MCInstrInfo> instructions(target->createMCInstrInfo());
  MCContext context(triple, syntax.get(), registers.get(), cpu.get());
  const std::unique_ptr<MCDisassembler> decoder(target->createMCDisassembler(*cpu, context));
  const std::unique_ptr<MCInstPrinter> printer(
      target->createMCInstPrinter(triple, 0, *syntax, *instructions, *registers));

  std::ios::sync_with_stdio(false);
  outs().SetBufferSize(1 << 16);
  for (std::string line; std::getline(std::cin, line);) {
    if (line.empty()) {
      outs().flush();
      continue;
    }
    MCInst inst;
    uint64_t size = 0;
    std::string text, complaint;
    raw_string_ostream text_stream(text), complaint_stream(complaint);
    const std::string bytes = fromHex(line);
    if (decoder->getInstruction(inst, size, arrayRefFromStringRef(bytes), 0, complaint_stream)) {
      printer->printInst(&inst, 0, "", *cpu, text_stream);
      outs() << size << '\t' << StringRef(text).trim() << (complaint.empty() ? "" : " /**/")
             << '\t';
      describe(inst, instructions->get(inst.getOpcode()), *registers);
    }
    outs() << '\n';
  }
}
