std = "lua54"
read_globals = { "bot" }
max_line_length = 100
