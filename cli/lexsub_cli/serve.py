"""`lexsub serve`"""

from argparse import Namespace

from lexsub_server.main import serve


def run(arguments: Namespace) -> int:
    serve()
    return 0
