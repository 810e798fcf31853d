"""`python interrupted.py FAULT N ARGUMENTS…` runs a command, with a fault at its Nth write.

The fault is `kill`, or `full`: from then on, the kernel lets no file grow. With `count`, the number
of writes is the last line on stderr.
"""

import atexit
import os
import resource
import signal
import sqlite3
import sys

from shatterproof.cli.main import main

fault, moment = sys.argv[1], int(sys.argv[2])
process, writes, connect = os.getpid(), 0, sqlite3.connect


def before_a_write():
    global writes
    writes += os.getpid() == process
    if writes == moment and fault == "kill":
        os.kill(process, signal.SIGKILL)
    if writes == moment and fault == "full":
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))


def audit(event, arguments):
    is_opened_to_write = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
    if is_opened_to_write or event in ("os.rename", "os.remove", "os.rmdir"):
        before_a_write()


def connecting(*arguments, **options):
    connection = connect(*arguments, **options)
    connection.set_trace_callback(lambda query: query == "COMMIT" and before_a_write())
    return connection


sqlite3.connect = sqlite3.dbapi2.connect = connecting
sys.dont_write_bytecode = True
sys.addaudithook(audit)
if fault == "count":
    atexit.register(lambda: print(writes, file=sys.stderr))
del sys.argv[1:3]
main()
