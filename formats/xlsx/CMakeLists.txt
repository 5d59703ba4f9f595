pzl_add_module(xlsx ROLE formats SOURCES foreign.c shared_strings.c sheet.c styles.c tabs.c workbook.c xlsx.c
               LIBRARIES xml-support zip-support)
