BasedOnStyle: LLVM
ColumnLimit: 100
IndentWidth: 4
