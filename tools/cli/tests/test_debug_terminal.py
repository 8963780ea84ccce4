"""The debugger's prompt, in a pseudo-terminal."""

import os
import pty
import re
import select
import termios

import pytest
from debugging import line

UP, CONTROL_C, CONTROL_D = "\x1b[A", "\x03", "\x04"


class Terminal:
    def __init__(self, *command):
        self.pid, self.master = pty.fork()
        if self.pid == 0:
            os.execve(command[0], command, os.environ | {"TERM": "xterm"})
        termios.tcsetwinsize(self.master, (50, 200))
        self.unread = ""

    def expect(self, pattern):
        """Gives what has been shown up to a match."""
        while not (
            found := re.search(pattern, text := re.sub(r"\x1b\[[\d;?]*\w|\r", "", self.unread))
        ):
            assert select.select([self.master], [], [], 60)[0], text
            self.unread += os.read(self.master, 65536).decode()
        self.unread = text[found.end() :]
        return text[: found.end()]

    def type(self, keys, pattern=r"\n\(rocjitsu\) "):
        os.write(self.master, keys.encode())
        return self.expect(pattern)

    def status(self):
        return os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])


@pytest.fixture
def terminal(rocjitsu):
    opened = []

    def start(*arguments):
        opened.append(Terminal(rocjitsu.path, "debug", *arguments))
        opened[-1].expect(r"\(rocjitsu\) ")
        return opened[-1]

    yield start
    for it in opened:
        os.close(it.master)


def test_words_are_completed_and_commands_come_back(terminal, debugged):
    prompt = terminal(*debugged("samples"))
    assert f"debugged.c:{line('guard')}" in prompt.type(
        f"tbr\tdeb\t{line('guard')}\r", r"Temp.*\n.*\) "
    )
    assert "// guard" in prompt.type("r\r")
    assert "$1 = {1, 2, 2.5}" in prompt.type("p sam\t.we\t\r")
    assert "// before the branch" in prompt.type("n\r")
    assert "// branch" in prompt.type("\r")
    assert "$2 = {1, 2, 2.5}" in prompt.type(f"{UP}{UP}\r")
    assert "error: there is no command `nxet`" in prompt.type("nxet\r")
    assert "$3 = 0" in prompt.type("p res\t\r")
    os.write(prompt.master, CONTROL_D.encode())
    assert prompt.status() == 0


@pytest.mark.parametrize("has_host", [False, True])
def test_control_c_stops_a_kernel_with_its_waves_alive(terminal, debugged, dispatch, has_host):
    launch = debugged("spin")
    program = ["--gpu=gfx942", "--", dispatch, *launch[:2], "1", "128", "8"]
    prompt = terminal(*(program if has_host else launch))
    prompt.type("tbreak spin\r")
    prompt.type("run\r")
    for _ in range(2):
        # The echo's end shows that the terminal makes signals again.
        prompt.type("continue\r", "continue.*\n")
        while not termios.tcgetattr(prompt.master)[3] & termios.ISIG:
            pass
        assert "Interrupted." in prompt.type(CONTROL_C)
        assert len(re.findall(r"wave \d +64/64 +spin at", prompt.type("info waves\r"))) == 2
    prompt.type("half a comm" + CONTROL_C)
    os.write(prompt.master, b"quit\r")
    assert prompt.status() == 0
