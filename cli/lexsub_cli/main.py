"""The `lexsub` command. Each subcommand's module is imported only when it runs."""

import argparse
import os
import sys
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from lexsub_core.errors import InputError, LexsubError


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="lexsub", description="Synonyms that fit the sentence.")
    parser.add_argument("--version", action="version", version=f"lexsub {version('lexsub-ls')}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    suggest = commands.add_parser("suggest", help="suggest replacements for one word")
    what = suggest.add_mutually_exclusive_group(required=True)
    what.add_argument(
        "target", nargs="?", help='a sentence such as "a [large] dog", or FILE:LINE:COL (from 1)'
    )
    what.add_argument("--jsonl", action="store_true", help="answer JSON lines from standard input")
    suggest.add_argument("--json", action="store_true", help="print the answer as JSON")
    suggest.add_argument("--top", type=int, metavar="N", help="the most suggestions (default 10)")
    suggest.add_argument("--min-score", type=float, metavar="X", help="the cut-off; 0 turns it off")
    suggest.add_argument("--spelling", help="auto (the default), british or american")
    suggest.add_argument("--language", help="an LSP language id (default: by the file's name)")
    suggest.add_argument(
        "--comments", action="store_true", default=None, help="read comments and docstrings in code"
    )

    serve = commands.add_parser(
        "serve", help="run the language server on standard input and output"
    )
    serve.add_argument("--stdio", action="store_true", help="the default; editors pass it")

    setup = commands.add_parser("setup", help="download and prepare the models, or repair them")
    setup.add_argument("--progress-json", action="store_true", help="print progress as JSON lines")

    commands.add_parser("doctor", help="say what is installed and what is wrong")

    evaluate = commands.add_parser("eval", help="score the suggestions on a benchmark file")
    evaluate.add_argument("benchmark", choices=["swords", "senses"])
    evaluate.add_argument("file", type=Path)
    return parser


def main() -> NoReturn:
    arguments = _parser().parse_args()
    # Our matrices are small: BLAS threads would only take cores from the encoder.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        status = import_module(f"lexsub_cli.{arguments.command}").run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 141
    except (LexsubError, OSError) as error:
        print(f"lexsub: {error}", file=sys.stderr)
        status = 2 if isinstance(error, InputError | OSError) else 1
    except KeyboardInterrupt:
        status = 130
    sys.exit(status)
