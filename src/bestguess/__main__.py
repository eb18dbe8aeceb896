from bestguess.cli.main import main

main()
