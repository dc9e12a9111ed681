from best_sentiment.cli.main import main

raise SystemExit(main())
