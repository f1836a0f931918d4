"""The help, the man page and the completions describe the same program."""

import gzip
import os
import pty
import re
import select
import shlex
import subprocess

import pytest

NOTATION_OPTIONS = set("--from --size --sized --pairs --diagonals --queen --blocked --free".split())


@pytest.fixture(scope="module")
def helps(nqueens):
    names = re.findall(r"^  ([a-z]+)  +[A-Z]", nqueens("--help").stdout, re.MULTILINE)
    assert {"count", "list", "solve", "verify", "permute"} <= set(names)
    return {name: nqueens(name, "--help").stdout for name in names}


def options_in(text):
    return set(re.findall(r"^ +(--[a-z-]+)", text, re.MULTILINE))


def examples_in(text):
    return [line.strip() for line in text.partition("\nExamples:\n")[2].splitlines()]


def test_every_command_has_examples_that_the_parser_accepts(nqueens, helps):
    for name, text in helps.items():
        calls = [
            call for line in examples_in(text) for call in re.findall(r"nqueens ([^|>;]*)", line)
        ]
        assert any(call.split()[0] == name for call in calls), name
        for command, *words in map(shlex.split, calls):
            # Some examples run for hours. The parser checks the values first, and then the words
            # that it does not know in order, so it reaches a last one only if all is well.
            end = words.index("--") if "--" in words else len(words)
            result = nqueens(command, *words[:end], "--no-such-option")
            assert re.search(f"{command} does not take .--no-such-option", result.stderr), words


def typeset(path):
    source = gzip.decompress(path.read_bytes())
    groff = ["groff", "-man", "-ww", "-Tascii", "-P-cbou", "-rLL=200n"]
    return subprocess.run(groff, input=source, capture_output=True, check=True)


def test_the_man_page_has_every_option_and_example_and_no_warning(build, helps):
    page = typeset(build / "manual/nqueens.1.gz")
    assert page.stderr == b""
    commands = page.stdout.decode().partition("\nNOTATION\n")[0]
    parts = re.split(r"^   nqueens (\w+)$", commands, flags=re.MULTILINE)
    sections = dict(zip(parts[1::2], parts[2::2]))
    assert list(sections) == list(helps)
    for name, text in helps.items():
        assert options_in(sections[name]) == options_in(text)
        assert all(example in sections[name] for example in examples_in(text))


def test_the_man_page_for_mpi_has_its_options_and_no_warning(build):
    page = typeset(build / "manual/nqueens-mpi.1.gz")
    assert page.stderr == b"" and {"--checkpoint", "--scheme"} <= set(page.stdout.decode().split())


@pytest.fixture
def bash_offers(build, tmp_path):
    (tmp_path / "my puzzle.txt").touch()
    script = """source "$0"; COMP_WORDS=(nqueens "$@"); COMP_CWORD=$#
        _nqueens nqueens "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
        printf '%s\n' "${COMPREPLY[@]}" """

    def offers(*words):
        command = ["bash", "-c", script, build / "manual/nqueens.bash", *words]
        return set(subprocess.check_output(command, text=True, cwd=tmp_path).splitlines()) - {""}

    return offers


def test_bash_offers_every_command_and_option(bash_offers, helps):
    assert bash_offers("") >= set(helps)
    for name, text in helps.items():
        notation = NOTATION_OPTIONS if "help notation" in text else set()
        assert bash_offers(name, "--") == options_in(text) | notation | {"--help"}


@pytest.mark.parametrize(
    "words, expected",
    [
        (["ver"], {"verify"}),
        (["8", "--uni"], {"--unique"}),
        (["list", "--format", "s"], {"squares", "svg"}),
        (["list", "--format", "=", "g"], {"grid"}),
        (["count", "--board", "my"], {"my puzzle.txt"}),
        (["verify", ""], {"my puzzle.txt"}),
        (["verify", "--size", ""], set()),
        (["count", ""], set()),
    ],
)
def test_bash_offers_what_fits_the_place(bash_offers, words, expected):
    assert bash_offers(*words) == expected


def read_until(terminal, pattern):
    seen = ""
    while not (found := re.search(pattern, seen)):
        assert select.select([terminal], [], [], 30)[0], seen
        seen += os.read(terminal, 4096).decode()
    return found


def test_zsh_completes_at_a_terminal(build, tmp_path, helps):
    completed = {
        "ver": "verify",
        "8 --uni": "8 --unique",
        "list 4 --format gr": "list 4 --format grid",
        "count --board puz": "count --board puzzle.txt",
        "verify puz": "verify puzzle.txt",
        **{f"{name} --hel": f"{name} --help" for name in helps},
    }
    (tmp_path / "puzzle.txt").touch()
    (tmp_path / "_nqueens").symlink_to(build / "manual/nqueens.zsh")
    (tmp_path / ".zshrc").write_text(
        "fpath=($PWD $fpath); autoload compinit; compinit -u -D; PS1='ready> '\n"
        'nqueens() { print -r -- "<<$*>>" }\n'
    )
    terminal, its_end = pty.openpty()
    environment = {"PATH": os.environ["PATH"], "ZDOTDIR": str(tmp_path), "TERM": "vt100"}
    ends = {"stdin": its_end, "stdout": its_end, "stderr": its_end, "start_new_session": True}
    with subprocess.Popen(["zsh", "-di"], cwd=tmp_path, env=environment, **ends) as shell:
        try:
            read_until(terminal, "ready> ")
            for typed, expected in completed.items():
                os.write(terminal, f"nqueens {typed}\t\n".encode())
                assert read_until(terminal, r"(?s)<<(.*)>>.*ready> ")[1] == expected
        finally:
            shell.kill()


def test_the_notation_options_are_described_once(nqueens, build, helps):
    assert options_in(nqueens("help", "notation").stdout) == NOTATION_OPTIONS
    page = typeset(build / "manual/nqueens.1.gz").stdout.decode()
    assert options_in(page.partition("\nNOTATION\n")[2]) == NOTATION_OPTIONS
    for text in helps.values():
        assert not options_in(text) & NOTATION_OPTIONS
        assert "--board" not in options_in(text) or "nqueens help notation" in text
