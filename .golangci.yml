version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - lll
    - nilerr
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    errcheck:
      exclude-functions:
        # The console's writer remembers a failure, and a web client that has gone cannot be told.
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    lll:
      line-length: 120
      tab-width: 4
  exclusions:
    rules:
      # Test data cannot be broken: a line that is one string, with at most a key before it, or an example's output.
      - path: _test\.go
        linters: [lll]
        source: '^\s*((\w+|"[^"]*"): +)?("([^"\\]|\\.)*"|`[^`]*`)(: .*|[,)} +]*)$'
      - path: (english|solver_advice)_test\.go
        linters: [lll]
        source: '^[A-Z]' # a line of a text in a raw string
      - path: example.*_test\.go
        linters: [lll]
        source: '^\s+// '

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
