pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)

pzl_add_module(crossword ROLE types LIBRARIES crossword-kit grid-kit PkgConfig::UTF8PROC Threads::Threads SOURCES
    compare.c crossword.c document.c draw.c play.c worksheet.c
    rows/columns.c rows/drawing_frame.c rows/read_drawing.c rows/read_table.c rows/rows.c rows/write_table.c
    verify/answers.c verify/clues.c verify/connection.c verify/enumerations.c verify/findings.c verify/giveaway.c
    verify/keys.c verify/marking.c verify/references.c verify/stats.c verify/style.c verify/verify.c
    construct/annealing.c construct/appraisal.c construct/attempt.c construct/blocked.c construct/canvas.c
    construct/census.c construct/criss_cross.c construct/generate.c construct/layout.c construct/pattern.c
    construct/lone_squares.c construct/pupils.c construct/roster.c
    construct/mending.c construct/newspaper.c construct/planning.c construct/prospects.c
    construct/publish.c construct/theme.c
    dict/cluing.c dict/command.c dict/english.c dict/gloss.c dict/import.c dict/inflection.c dict/korean.c
    dict/lexicon.c dict/lookup.c dict/offensive.c dict/rewording.c dict/scowl.c dict/source.c dict/stats.c
    dict/wording.c dict/wordnet.c dict/candidates.c dict/history.c dict/hits.c
    edit/cells.c edit/edits.c edit/filling.c edit/following.c edit/places.c edit/symmetry.c
    fill/claims.c fill/listing.c fill/replacement.c fill/stale.c fill/survey.c verify/dupes.c verify/stems.c
    fill/board.c fill/choice.c fill/clash.c fill/clues.c fill/domain.c fill/filler.c fill/grid_request.c fill/index.c
    fill/polish.c fill/portfolio.c fill/search.c fill/sieve.c fill/solve.c fill/state.c
    words/alphabet.c words/annotations.c words/builder.c words/chosen.c words/columns.c words/entry.c words/headings.c
    words/inventory.c words/loading.c words/reader.c words/sorting.c words/span.c words/table.c words/word_list.c
)
