// This file keeps the folder out of the module that users download. It has no Go code.
module browsertest

go 1.24
