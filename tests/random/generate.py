"""Writes random C kernels whose results C defines exactly. `prelude.h` has their vocabulary.

They avoid what clang 22 compiles wrongly for the GPU. `docs/internals/clang-bugs.md` lists that.
"""

import random

INTEGERS = ["i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64"]
FLOATS = ["f16", "f32", "f64"]
RARE = ["i128", "u128", "bf16"]
INPUTS, OUTPUTS = 16, 64

# In a template, {a}, {b} and {c} have the type T, {w} is its width, and {k} a small constant.
INTEGER_FORMS = [
    *(f"{{a}} {operator} {{b}}" for operator in "+-*&|^+-*"),
    "{a} * {b} + {c}",
    "({a} & {b}) | (~{c} & {k})",
    "({a} ^ {b}) + {c}",
    "({a} << {k}) + {b}",
    "({a} >> {k}) & 255",
    "{a} << ({b} & ({w} - 1))",
    "{a} >> ({b} & ({w} - 1))",
    "{a} / divisor_{T}({b})",
    "{a} % divisor_{T}({b})",
    "{a} / ({k} + 3)",
    "opaque_{T}(({a} & 0xffffff) * ({b} & 0xffffff))",
    "__builtin_elementwise_min({a}, {b})",
    "__builtin_elementwise_max({a}, ({T})__builtin_elementwise_min({b}, {c}))",
    "__builtin_elementwise_add_sat(opaque_{T}({a}), opaque_{T}({b}))",
    "__builtin_elementwise_sub_sat({a}, {b})",
    "__builtin_popcountg((u{w}){a})",
    "__builtin_clzg((u{w}){a}, {w})",
    "__builtin_ctzg((u{w}){a}, {w})",
    "__builtin_elementwise_bitreverse({a})",
    "__builtin_elementwise_fshl({a}, {b}, {c})",
    "__builtin_bswap32({a})",
    "((u64)(u32){a} * (u32){b}) >> 32",
    "((i64)(i32){a} * (i32){b} + {c})",
    "__builtin_mul_overflow({a}, {b}, &({T}){{0}}) + {c}",
    "__builtin_add_overflow(opaque_{T}({a}), opaque_{T}({b}), &({T}){{0}}) + {c}",
]
BASIC_FLOAT_FORMS = [
    *(f"{{a}} {operator} {{b}}" for operator in "+-*/+-*"),
    "-{a}",
    "({T})({a} * {b}) + {c}",
]
FLOAT_FORMS = [
    *BASIC_FLOAT_FORMS,
    *(
        f"__builtin_elementwise_{name}({{a}})"
        for name in ["abs", "sqrt", "floor", "ceil", "trunc", "rint", "round"]
    ),
    # Which zero is the lesser is not defined.
    "__builtin_elementwise_minnum(number_{T}({a}), number_{T}({b})) + ({T})0",
    "__builtin_elementwise_maxnum(number_{T}({a}), number_{T}({b})) + ({T})0",
    "__builtin_elementwise_maximum({a}, {b})",
    "__builtin_elementwise_minimum({a}, {b})",
    "__builtin_elementwise_copysign({a}, number_{T}({b}))",
]
# The CPU computes these for f16 through f32, and rounds twice.
WIDE_FLOAT_FORMS = [
    "__builtin_elementwise_fma({a}, {b}, {c})",
    "__builtin_ldexp({a}, (i8){k} * 9 - 30)",
]
VECTOR_FORMS = [
    "{a} + {b}",
    "{a} - {b}",
    "{a} * {b}",
    "{a}.yx{zw} * {b} + {c}.xx{zw}",
    "-{a} + {b}.yy{zw}",
]
INTEGER_VECTOR_FORMS = [
    "{a} >> ({b} & 7)",
    "{a} << ({b} & 7)",
    "{a} ^ {b}",
    *(
        f"__builtin_elementwise_{name}({{a}}, {{b}})"
        for name in ["min", "max", "add_sat", "sub_sat"]
    ),
]


def width(kind):
    return int(kind.lstrip("iufb"))


def is_float(kind):
    return "f" in kind


class Function:
    """The body of a kernel or of a function that it calls."""

    def __init__(self, rng, callees):
        self.rng, self.callees = rng, callees
        self.kinds = rng.sample(INTEGERS, 3) + rng.sample(FLOATS, rng.randrange(3))
        self.kinds += rng.sample(RARE, int(rng.random() < 0.2))
        self.variables, self.arrays, self.outputs = [], [], 0

    def kind(self):
        return self.rng.choice(self.kinds)

    def converted(self, text, source, to):
        """A conversion that is defined, and that rounds once on both machines."""
        if source == to:
            return text
        if source == "bf16" or (source, to) == ("f16", "bf16"):
            return self.converted(f"(f32){text}", "f32", to)
        if is_float(source) and not is_float(to):
            if self.rng.random() < 0.2:
                return f"({to})bits_{source}({text})"
            limit = 2.0 ** (min(width(to), 64) - (to[0] == "i"))
            low = -limit if to[0] == "i" else -1.0
            fits = f"(f64)t > {low} && (f64)t < {limit}"
            return f"({{ {source} t = {text}; ({to})({fits} ? ({to})t : 7); }})"
        if to == "bf16" or (to == "f16" and source != "f64"):
            return f"({to})opaque_f32({self.converted(text, source, 'f32')})"
        if is_float(to) and width(source) == 128:
            return f"({to})(i64){text}"
        return f"({to}){text}"

    def constant(self, kind):
        if is_float(kind):
            number = f"{self.rng.choice([3.0, -0.5, 0.5, 1.0, -2.0, 4.0, 0.1, -3.75, 1e4])}f"
            return f"(bf16)opaque_f32({number})" if kind == "bf16" else f"({kind}){number}"
        bits = self.rng.choice(
            [self.rng.getrandbits(6), self.rng.getrandbits(64), 1 << self.rng.randrange(64)]
        )
        return f"({kind}){self.rng.choice(['', '-', '~'])}{bits}ul"

    def leaf(self, kind):
        if self.rng.random() < 0.15:
            return self.constant(kind)
        same = [each for each in self.variables if each[1] == kind]
        name, source = self.rng.choice(same if same and self.rng.random() < 0.8 else self.variables)
        return self.converted(name, source, kind)

    def fill(self, form, operand, **fields):
        operands = {name: f"({operand()})" for name in "abc" if f"{{{name}}}" in form}
        return form.format(**operands, **fields, k=self.rng.randrange(1, 8))

    def vector(self, kind, depth):
        count = self.rng.choice([2, 4])
        forms = VECTOR_FORMS + ([] if is_float(kind) else INTEGER_VECTOR_FORMS)

        def operand():
            return f"({kind}x{count}){{{', '.join(self.leaf(kind) for _ in range(count))}}}"

        form = self.rng.choice(forms)
        if kind == "f16":
            form = form.replace("{a}.yx{zw} * {b}", "{a}.yx{zw}")
        value = self.fill(form, operand, zw="zw" if count == 4 else "")
        index = self.index(count, depth)
        return f"({{ {kind}x{count} t = {value}; ({kind})(t[{index}] - t.y) + t.x; }})"

    def index(self, count, depth):
        return f"{self.expression('u32', depth - 1)} % {count}"

    def condition(self, depth):
        kind, choice = self.kind(), self.rng.random()
        a = self.expression(kind, depth - 1)
        if choice < 0.15 and depth > 0:
            left, operator = self.condition(depth - 1), self.rng.choice(["&&", "||", "^"])
            return f"({left} {operator} {self.condition(depth - 1)})"
        if choice < 0.3 and kind in FLOATS:
            classes = self.rng.getrandbits(8) << 2 | self.rng.choice([0, 3])
            return f"!!__builtin_isfpclass({a}, {classes})"
        operator = self.rng.choice(["<", "<=", "==", "!=", ">", ">="])
        return f"{self.rng.choice(['', '!'])}({a} {operator} {self.expression(kind, depth - 1)})"

    def expression(self, kind, depth):
        if depth <= 0:
            return self.leaf(kind)
        choice = self.rng.random()
        if choice < 0.12:
            source = self.kind()
            return self.converted(self.expression(source, depth - 1), source, kind)
        if choice < 0.2:
            condition = self.condition(depth - 1)
            text = f"{condition} ? {self.expression(kind, depth - 1)} : {self.leaf(kind)}"
        elif choice < 0.27 and kind not in RARE:
            text = self.vector(kind, depth)
        elif choice < 0.33 and self.arrays:
            name, source, count = self.rng.choice(self.arrays)
            text = self.converted(f"{name}[{self.index(count, depth)}]", source, kind)
        elif choice < 0.37 and self.callees:
            name, result, parameters = self.rng.choice(self.callees)
            callee = f"({self.condition(0)} ? {name} : {name}_again)" if choice < 0.34 else name
            text = self.converted(
                f"{callee}({', '.join(map(self.leaf, parameters))})", result, kind
            )
        else:
            forms = {"bf16": BASIC_FLOAT_FORMS, "f16": FLOAT_FORMS}.get(
                kind, FLOAT_FORMS + WIDE_FLOAT_FORMS
            )
            form = self.rng.choice(forms if is_float(kind) else INTEGER_FORMS)
            form = form.replace("ldexp", "ldexpf") if kind == "f32" else form
            if kind == "bf16":
                form = form.replace("{a} * {b}", "opaque_f32((f32){a} * (f32){b})")
            text = self.fill(form, lambda: self.expression(kind, depth - 1), T=kind, w=width(kind))
        return f"({kind})({text})"

    def block(self, count, depth, in_loop=False):
        return "{\n" + "\n".join(self.statement(depth, in_loop) for _ in range(count)) + "\n}"

    def statement(self, depth, in_loop):
        choice = self.rng.random() if depth > 0 else self.rng.uniform(0.28, 1)
        if choice < 0.12:
            branches = [self.block(self.rng.randrange(1, 3), depth - 1, in_loop) for _ in range(2)]
            return f"if ({self.condition(1)}) {branches[0]} else {branches[1]}"
        if choice < 0.23:
            return f"for (u32 n = {self.index(6, 1)}; n--;) {self.block(3, depth - 1, True)}"
        if choice < 0.28:
            cases = "".join(f"case {n}: {self.block(1, 0)} break;" for n in range(3))
            return f"switch ({self.index(5, 1)}) {{ {cases} }}"
        if choice < 0.34 and in_loop:
            return f"if ({self.condition(1)}) {self.rng.choice(['break', 'continue'])};"
        if choice < 0.44 and self.arrays:
            name, kind, count = self.rng.choice(self.arrays)
            return f"{name}[{self.index(count, 1)}] = {self.expression(kind, 1)};"
        name, kind = self.rng.choice(self.variables)
        return (
            f"{name} = {self.expression(kind, self.rng.randrange(1, 3))};{self.output(name, kind)}"
        )

    def output(self, name, kind):
        """Keeps a value alive, and shows where a difference began."""
        if self.outputs == 0:
            return ""
        self.outputs -= 1
        return f" out[{OUTPUTS - 1 - self.outputs}] = bits_{kind}({name});"

    def kernel(self, name):
        lines = []
        for number, kind in enumerate(self.kinds * 2):
            source = self.rng.choice(["own", "own", "uniform"])
            lines.append(
                f"{kind} v{number} = from_bits_{kind}({source}[{self.rng.randrange(INPUTS)}]);"
            )
            self.variables.append((f"v{number}", kind))
        for number in range(self.rng.randrange(3)):
            kind, count = self.kind(), self.rng.choice([3, 8, 16, 70])
            lines.append(f"{kind} a{number}[{count}];")
            element = f"from_bits_{kind}(own[n % INPUTS])"
            lines.append(f"for (int n = 0; n < {count}; n++) a{number}[n] = {element};")
            self.arrays.append((f"a{number}", kind, count))
        self.outputs = OUTPUTS
        lines.append(self.block(10, 2))
        lines += [self.output(*variable) for variable in self.variables]
        return f"BODY({name}) {{\n" + "\n".join(lines) + f"\n}}\nKERNEL({name})\n"

    def callee(self, name):
        """Defines a function, and one of the same type that recurses."""
        self.variables = [(f"p{number}", kind) for number, kind in enumerate(self.kinds)]
        parameters = ", ".join(f"{kind} {name}" for name, kind in self.variables)
        names = ", ".join(name for name, _ in self.variables)
        result, first = self.kind(), self.kinds[0]
        deeper = names.replace("p0", f"({first})((p0 & 3) - 1)")
        text = f"""CALLED {result} {name}({parameters}) {{
{self.block(2, 1)}
return {self.expression(result, 2)};
}}
CALLED {result} {name}_again({parameters}) {{
return p0 & 3 ? {name}_again({deeper}) - {self.leaf(result)} : {name}({names});
}}
"""
        return text, (name, result, self.kinds)


def kernel(seed):
    """The source of the kernel `k<seed>`."""
    rng = random.Random(seed)
    callees = [Function(rng, []).callee(f"k{seed}_f{number}") for number in range(rng.randrange(2))]
    body = Function(rng, [signature for _, signature in callees]).kernel(f"k{seed}")
    return "".join(text for text, _ in callees) + body
