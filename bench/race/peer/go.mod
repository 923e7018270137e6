// No Go lives here. This keeps ./... out of node_modules, where a package ships some.
module peer

go 1.26.0
