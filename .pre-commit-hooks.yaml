# A deleted icon is a fault too, and pre-commit never passes deleted files. So each hook checks the whole repository.
- id: higlint
  name: higlint
  description: Check quick actions, Peek and Pop and context menus. Builds higlint with your Swift toolchain.
  entry: higlint --allow-empty
  language: swift
  pass_filenames: false
  always_run: true

- id: higlint-system
  name: higlint
  description: Check quick actions, Peek and Pop and context menus with the higlint on your PATH.
  entry: higlint --allow-empty
  language: system
  pass_filenames: false
  always_run: true
