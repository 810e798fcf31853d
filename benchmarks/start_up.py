"""How long `--help` and `list` take, beside importing scipy.optimize. Median of 15 runs."""

from statistics import median

from timing import compile_bytecode, measure

COMMANDS = {
    "shatterproof --help": ("-m", "shatterproof", "--help"),
    "shatterproof list": ("-m", "shatterproof", "list"),
    "import scipy.optimize": ("-c", "import scipy.optimize"),
}

if __name__ == "__main__":
    compile_bytecode()
    for name, arguments in COMMANDS.items():
        print(f"{name:24}{median(measure(*arguments).seconds for _ in range(15)):6.3f} s")
