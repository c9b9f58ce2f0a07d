module github.com/minesweeper/minesweeper

go 1.24
