import sys

from chinchon.cli import main

# The arena's worker processes import this module too.
if __name__ == "__main__":
    sys.exit(main())
