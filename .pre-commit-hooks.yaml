- id: rulevet
  name: rulevet
  description: Checks the staged rule files of coding agents. Runs the committed bundle with the Node on the PATH.
  entry: dist/rulevet.cjs check --staged
  language: script
  # Any file can be an import or a link's target, and a deletion counts too: rulevet asks git itself.
  always_run: true
  pass_filenames: false
  # Without this, pre-commit hides what a hook prints when it passes, and warnings pass.
  verbose: true
  stages: [pre-commit, pre-merge-commit]
  minimum_pre_commit_version: '3.2.0'
