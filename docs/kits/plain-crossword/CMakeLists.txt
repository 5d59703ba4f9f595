cmake_minimum_required(VERSION 3.20)
project(plain LANGUAGES C)

find_package(pzl 1 REQUIRED)
pzl_add_plugin(plain plain.c KITS crossword)
