from lexsub_cli.main import main

main()
