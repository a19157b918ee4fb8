"""`python -m rasa_pal_nlg` is `rasa-pal`."""

import sys

from rasa_pal_nlg.cli.main import main

sys.exit(main())
