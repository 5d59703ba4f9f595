pzl_add_script_test(cluster python3 test_cluster.py)
pzl_add_script_test(ssh python3 test_ssh.py)
