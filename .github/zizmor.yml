rules:
  unpinned-uses:
    config:
      policies:
        # GitHub's own actions may follow a major version.
        actions/*: ref-pin
        '*': hash-pin
