pzl_add_script_test(crosswords python3 crosswords.py)
