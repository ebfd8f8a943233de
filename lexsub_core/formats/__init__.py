"""The languages that lexsub reads. A format is one module here and one line below."""

from pathlib import Path
from pkgutil import resolve_name

from lexsub_core.formats.base import Format

# Format: (language ids as editors send them, the usual one first; file extensions or names).
_PROSE = {
    "plain:TEXT": ("plaintext text mail message", ".txt .text .eml"),
    "markdown:MARKDOWN": (
        "markdown gfm pandoc quarto rmd rmarkdown",
        ".md .markdown .mdown .mkd .qmd .rmd",
    ),
    "markdown:MDX": ("mdx markdown.mdx", ".mdx"),
    "latex:LATEX": ("latex LaTeX tex plaintex plain-tex", ".tex .latex .ltx"),
    "rst:RST": ("restructuredtext rst", ".rst .rest"),
    "typst:TYPST": ("typst", ".typ"),
    "org:ORG": ("org", ".org"),
    "asciidoc:ASCIIDOC": ("asciidoc asciidoctor adoc", ".adoc .asciidoc"),
    "html:HTML": ("html xhtml mhtml", ".html .htm .xhtml"),
    "commit:COMMIT": (
        "git-commit gitcommit scminput jjdescription",
        "commit_editmsg merge_msg tag_editmsg squash_msg .jjdescription",
    ),
}
_CODE = {
    "code:PYTHON": ("python", ".py .pyi"),
    "code:C": ("c cpp c++ objective-c objc", ".c .h .cc .cpp .cxx .hpp .hh"),
    "code:JAVA": (
        "java csharp cs c-sharp kotlin scala swift dart",
        ".java .cs .kt .kts .scala .swift .dart",
    ),
    "code:JAVASCRIPT": (
        "javascript js typescript javascriptreact jsx typescriptreact tsx",
        ".js .mjs .cjs .ts .mts .cts .jsx .tsx",
    ),
    "code:GO": ("go", ".go"),
    "code:RUST": ("rust", ".rs"),
    "code:CSS": ("css scss less", ".css .scss .less"),
    "code:SHELL": ("shellscript sh bash zsh", ".sh .bash .zsh"),
    "code:RUBY": ("ruby", ".rb"),
    "code:CONFIG": ("yaml toml r", ".yaml .yml .toml .r"),
    "code:LUA": ("lua", ".lua"),
    "code:SQL": ("sql", ".sql"),
}
_ALL = _PROSE | _CODE
_FORMATS = {language: name for name, (ids, _) in _ALL.items() for language in ids.split()}
_FILES = {file: ids.split()[0] for ids, files in _ALL.values() for file in files.split()}

PROSE_LANGUAGES = tuple(language for language, name in _FORMATS.items() if name in _PROSE)
CODE_LANGUAGES = tuple(language for language, name in _FORMATS.items() if name in _CODE)


def language_of(path: Path) -> str:
    """Return the language id to read a file with, by its name; plain text if it is unknown."""
    return _FILES.get(path.name.lower()) or _FILES.get(path.suffix.lower(), "plaintext")


def format_of(language: str) -> Format:
    """Return a known language's format, importing it on first use."""
    syntax: Format = resolve_name(f"{__name__}.{_FORMATS[language]}")
    return syntax
