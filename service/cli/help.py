"""The text of --help. Typer's own shows Python's types, such as <bool> beside a flag, and differs between releases."""

from collections.abc import Iterator, Sequence
from typing import Any

from typer.core import TyperCommand, TyperGroup

from service.cli.terminal import show
from service.layout import BLANK, Paragraph


class Command(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        arguments = [param for param in self.params if param.param_type_name == "argument"]
        show(_opening([ctx.command_path, "[OPTIONS]", *map(_in_usage, arguments)], self.help))
        show(_section("Arguments", [(_value(param), getattr(param, "help", "")) for param in arguments]))
        show(_options(self.params))


class Group(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        show(_opening([ctx.command_path, "COMMAND", "[OPTIONS]"], self.help))
        panels: dict[str, list[tuple[str, str]]] = {}
        for name, command in self.commands.items():
            first_sentence = (command.help or "").partition(". ")[0].removesuffix(".")
            panels.setdefault(getattr(command, "rich_help_panel", ""), []).append((f"{name:8}", f"{first_sentence}."))
        for panel, rows in panels.items():
            show(_section(panel, rows))
        show(_options(self.params))


def _opening(usage: Sequence[str], summary: str | None) -> list[Paragraph]:
    return [Paragraph(" ".join(usage), "heading", "Usage: "), BLANK, Paragraph(summary or "")]


def _options(params: Sequence[Any]) -> Iterator[Paragraph]:
    rows = [
        (param.opts[0] if param.is_flag else f"{param.opts[0]} {_value(param)}", _described(param))
        for param in params
        if param.param_type_name == "option"
    ]
    return _section("Options", [*rows, ("-h, --help", "Show this help.")])


def _section(heading: str, rows: Sequence[tuple[str, str]]) -> Iterator[Paragraph]:
    if rows:
        yield from (BLANK, Paragraph(f"{heading}:", "heading"))
        width = max(len(name) for name, _ in rows)
        yield from (Paragraph(text, lead=f"  {name:{width}}  ") for name, text in rows)


def _value(param: Any) -> str:
    return str(param.metavar or param.name.upper()).rstrip(".")


def _in_usage(argument: Any) -> str:
    name = _value(argument) + "..." * (argument.nargs != 1)
    return name if argument.required else f"[{name}]"


def _described(option: Any) -> str:
    return f"{option.help} Default: {option.default}." if option.default and not option.is_flag else str(option.help)
