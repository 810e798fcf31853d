from shatterproof.cli.main import main

main()
