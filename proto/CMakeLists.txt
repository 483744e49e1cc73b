lf_messages(proto lf)
