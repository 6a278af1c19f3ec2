# GitHub hosts this runner, but actionlint does not know its label yet.
self-hosted-runner:
  labels: [xcode-27]
