module through_go

go 1.19

require qipai v0.0.0

replace qipai => ../../../bindings/go
