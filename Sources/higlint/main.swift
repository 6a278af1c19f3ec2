import HIGCommands

Program.main()
