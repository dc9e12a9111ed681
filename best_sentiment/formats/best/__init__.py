"""TAC KBP BeSt's files: source, ERE and best.xml."""
