from bestguess.wordle.proving.opener_table import opener_report

standing = opener_report  # ALIAS
