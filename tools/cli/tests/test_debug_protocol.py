"""`rocjitsu debug --dap`, driven as an editor drives it."""

import base64
import json
import re
import struct
import subprocess
from pathlib import Path

import pytest
from debugging import SOURCE, expected, line


class Editor:
    def __init__(self, command):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        self.adapter = subprocess.Popen(["timeout", "60", command, "debug", "--dap"], **pipes)
        self.sent, self.received, self.events = 0, 0, []

    def receive(self):
        length = int(re.fullmatch(rb"Content-Length: (\d+)\r\n", self.adapter.stdout.readline())[1])
        assert self.adapter.stdout.readline() == b"\r\n"
        message = json.loads(self.adapter.stdout.read(length))
        self.received += 1
        assert message["seq"] == self.received
        if message["type"] == "event":
            self.events.append(message)
        return message

    def attempt(self, command, **arguments):
        self.sent += 1
        text = json.dumps(
            {"seq": self.sent, "type": "request", "command": command, "arguments": arguments}
        )
        self.adapter.stdin.write(f"Content-Length: {len(text)}\r\n\r\n{text}".encode())
        self.adapter.stdin.flush()
        while (message := self.receive())["type"] != "response":
            pass
        assert (message["request_seq"], message["command"]) == (self.sent, command)
        return message

    def __call__(self, command, **arguments):
        response = self.attempt(command, **arguments)
        assert response["success"], response["message"]
        return response["body"]

    def event(self, name):
        while not (found := [it for it in self.events if it["event"] == name]):
            self.receive()
        self.events.remove(found[0])
        return found[0]["body"]

    def launch(self, arguments, *breakpoints):
        """Configures before it launches, as editors may. Gives the answers for the breakpoints."""
        assert self("initialize", adapterID="rocjitsu")["supportsStepBack"]
        self.event("initialized")
        answers = self.set_breakpoints(*breakpoints)
        self("launch", **arguments)
        self("configurationDone")
        return answers

    def set_breakpoints(self, *breakpoints):
        return self("setBreakpoints", source={"path": str(SOURCE)}, breakpoints=breakpoints)[
            "breakpoints"
        ]

    def stop(self, reason):
        """Waits for one, and gives its frames."""
        stopped = self.event("stopped")
        assert stopped["reason"] == reason and stopped["allThreadsStopped"]
        self.thread = stopped["threadId"]
        self.frames = self("stackTrace", threadId=self.thread)["stackFrames"]
        return [(it["name"], it["line"]) for it in self.frames]

    def move(self, command, reason="step", **arguments):
        self(command, threadId=self.thread, **arguments)
        return self.stop(reason)

    def parts(self, owner, **arguments):
        found = self("variables", variablesReference=owner["variablesReference"], **arguments)
        return {it["name"]: it for it in found["variables"]}

    def scope(self, name, frame=0):
        scopes = self("scopes", frameId=self.frames[frame]["id"])["scopes"]
        return next(it for it in scopes if it["name"] == name)

    def evaluate(self, expression, context="watch"):
        return self(
            "evaluate", expression=expression, frameId=self.frames[0]["id"], context=context
        )


@pytest.fixture
def editor(rocjitsu):
    editor = Editor(rocjitsu.path)
    yield editor
    editor.adapter.stdin.close()
    editor.adapter.wait()


def kernel(arguments):
    return {"program": arguments[0], "kernel": arguments[1], "options": arguments[2:]}


def values(parts):
    return {name: it["value"] for name, it in parts.items()}


def test_a_session_from_a_breakpoint_to_the_end(editor, debugged):
    editor.launch(kernel(debugged("samples")), {"line": line("odd"), "condition": "index == 103"})
    assert editor.stop("breakpoint") == [("samples", line("odd"))]
    assert editor.event("breakpoint")["breakpoint"] == {
        "id": 1,
        "verified": True,
        "line": line("odd"),
    }
    assert editor.frames[0]["source"]["path"] == str(SOURCE)
    names = [it["name"] for it in editor("threads")["threads"]]
    assert names == [f"samples: workgroup (1, 0, 0), wave {it}" for it in range(2)]

    own = editor.parts(editor.scope("Locals"))
    assert (own["index"]["value"], own["index"]["type"]) == ("103", "int")
    sample = editor.parts(editor.parts(editor.parts(own["sample"])["self"])["*"])
    assert values(editor.parts(sample["weights"], start=1, count=2)) == {"[1]": "2", "[2]": "2.5"}
    lanes = editor.parts(editor.parts(editor.scope("All lanes"))["index"])
    assert values(lanes) == {f"lane {it}": str(100 + it) for it in range(1, 50, 2)}
    assert editor.parts(editor.scope("Registers"))["v0"]["indexedVariables"] == 64
    assert editor.parts(editor.scope("Work-item"))["$lane"]["value"] == "3"

    assert editor.move("stepIn") == [("triangle", line("called")), ("samples", line("odd"))]
    assert editor.parts(editor.scope("Arguments", 1))["count"]["value"] == "150"
    assert editor.move("stepOut") == [("samples", line("odd"))]
    assert editor.move("next") == [("samples", line("store"))]
    assert editor.evaluate("result + index")["result"] == str(expected(103))
    assert editor.move("stepBack") == [("samples", line("odd"))]
    assert editor.evaluate("result")["result"] == str(103 * 103)

    memory = editor(
        "readMemory", memoryReference=editor.evaluate("out")["memoryReference"], count=4096
    )
    data = base64.b64decode(memory["data"])
    assert list(struct.unpack_from("100i", data)) == list(map(expected, range(100)))
    assert len(data) + memory["unreadableBytes"] == 4096 and len(data) == 800

    pc = editor.frames[0]["instructionPointerReference"]
    code = editor("disassemble", memoryReference=pc, instructionOffset=-2, instructionCount=4)[
        "instructions"
    ]
    editor.move("next", granularity="instruction")
    assert [it["address"] for it in code[2:]] == [
        pc,
        editor.frames[0]["instructionPointerReference"],
    ]

    editor.move("continue")
    editor("continue", threadId=editor.thread)
    assert editor.event("exited") == {"exitCode": 0}
    editor.event("terminated")
    editor("disconnect")
    assert editor.adapter.wait() == 0


def test_a_data_breakpoint_leads_back_to_the_writer(editor, debugged):
    editor.launch(kernel(debugged("reverse")), {"line": line("drain")})
    editor.stop("breakpoint")
    editor.set_breakpoints()
    tile = editor.parts(editor.scope("Locals"))["tile"]
    data = editor("dataBreakpointInfo", variablesReference=tile["variablesReference"], name="[7]")
    [answer] = editor("setDataBreakpoints", breakpoints=[{"dataId": data["dataId"]}])["breakpoints"]
    assert answer["verified"]
    assert editor.move("reverseContinue", "data breakpoint") == [("reverse", line("spoil"))]
    assert editor.evaluate("item")["result"] == "99"
    assert "lane 3 (inactive)" in editor.evaluate("lane 3", "repl")["result"]
    editor.stop("step")
    assert editor.evaluate("item")["result"] == "67"


def test_breakpoints_are_set_on_functions_and_instructions(editor, debugged):
    editor.launch(kernel(debugged("samples")), {"line": line("guard")})
    editor.stop("breakpoint")
    editor.set_breakpoints()
    editor("setFunctionBreakpoints", breakpoints=[{"name": "triangle"}])
    assert editor.move("continue", "breakpoint")[0] == ("triangle", line("called"))
    pc = editor.frames[0]["instructionPointerReference"]
    editor("setFunctionBreakpoints", breakpoints=[])
    editor("setInstructionBreakpoints", breakpoints=[{"instructionReference": pc}])
    frames = editor.move("continue", "breakpoint")
    assert [name for name, _ in frames] == ["triangle", "triangle", "samples"]
    assert editor.frames[0]["instructionPointerReference"] == pc


def test_a_running_program_takes_breakpoints_and_pauses(editor, debugged, dispatch):
    arguments = [*debugged("spin")[:2], "1", "128", "8"]
    editor.launch({"program": str(dispatch), "args": arguments, "gpu": "gfx942"})
    [thread] = editor("threads")["threads"]
    assert not editor.attempt("evaluate", expression="missing")["success"]
    editor.set_breakpoints({"line": line("turn")})
    assert editor.stop("breakpoint") == [("spin", line("turn"))]
    editor.set_breakpoints()
    editor("continue", threadId=editor.thread)
    editor("pause", threadId=thread["id"])
    assert editor.stop("pause")[0][0] == "spin"
    assert len(editor("threads")["threads"]) == 2


def test_a_fault_is_an_exception_and_the_programs_words_are_output(editor, debugged):
    editor.launch(kernel(debugged("wild")))
    assert editor.stop("exception") == [("wild", line("fault"))]
    assert "address: 0x40" in editor("exceptionInfo", threadId=editor.thread)["description"]
    editor("continue", threadId=editor.thread)
    assert editor.event("exited") == {"exitCode": 1}
    written = [it["body"] for it in editor.events if it["event"] == "output"]
    assert "GPU fault" in "".join(it["output"] for it in written if it["category"] == "stderr")


def test_bad_requests_fail_and_the_session_goes_on(editor, debugged):
    assert "./missing" in editor.attempt("launch", program="./missing")["message"]
    editor.launch(kernel(debugged("samples")), {"line": line("guard")})
    editor.stop("breakpoint")
    for command, arguments, wanted in [
        ("restartFrame", {}, "is not implemented"),
        ("stackTrace", {"threadId": 99}, "no live wave"),
        ("stackTrace", {"threadId": "one"}, "`threadId`"),
        ("scopes", {"frameId": 99}, "no such frame"),
        ("variables", {"variablesReference": 99}, "no such variable"),
        ("evaluate", {"expression": "index +"}, "ends too early"),
        ("readMemory", {"memoryReference": "there", "count": 4}, "is no address"),
    ]:
        assert wanted in editor.attempt(command, **arguments)["message"]
    [late, bad] = editor.set_breakpoints({"line": 9999}, {"line": line("odd"), "condition": "("})
    assert not late["verified"] and "ends too early" in bad["message"]
    assert editor.move("next") == [("samples", line("before the branch"))]


@pytest.mark.parametrize(
    "text", ["Content-Length: 3\r\n\r\n{]}", "Content-Length: 99999999999\r\n\r\n", "hello\r\n\r\n"]
)
def test_what_is_no_message_ends_it_with_the_cause(rocjitsu, text):
    assert "a message" in rocjitsu.refuses("debug", "--dap", input=text)


def test_nothing_listens_on_a_network(editor, debugged):
    editor.launch(kernel(debugged("samples")), {"line": line("guard")})
    editor.stop("breakpoint")
    family = [editor.adapter.pid]
    for pid in family:
        family += " ".join(
            it.read_text() for it in Path(f"/proc/{pid}/task").glob("*/children")
        ).split()
    opened = [str(it.readlink()) for pid in family for it in Path(f"/proc/{pid}/fd").iterdir()]
    sockets = set(re.findall(r"socket:\[(\d+)\]", " ".join(opened)))
    assert sockets and sockets <= set(Path("/proc/net/unix").read_text().split())
