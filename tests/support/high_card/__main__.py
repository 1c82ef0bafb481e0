from tests.support.high_card import registered
from voicehost.cli.main import main

with registered():
    main()
