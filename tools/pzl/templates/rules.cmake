cmake_minimum_required(VERSION 3.20)
project(starter LANGUAGES C)

find_package(pzl 1.1 REQUIRED)
pzl_add_plugin(starter starter.c KITS rules)
