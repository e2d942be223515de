package extract

// AwaitPDFReader compiles PDFium, which on a busy machine takes longer than one file is given.
func AwaitPDFReader() {
	_, _ = pdfWorkers() // reading a file reports the error
}
