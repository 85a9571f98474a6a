packages:
  - apps/*
  - packages/*
  - bench
  - e2e
  - testkit

# No dependency needs its install script.
ignoreScripts: true
