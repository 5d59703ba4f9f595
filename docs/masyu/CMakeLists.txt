cmake_minimum_required(VERSION 3.20)
project(masyu LANGUAGES C)

find_package(pzl 1.1 REQUIRED)
pzl_add_plugin(masyu masyu.c KITS rules)
