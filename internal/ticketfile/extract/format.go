package extract

import (
	"bytes"
	"slices"
	"strings"

	"deskwall.example/deskwall/internal/base/lazy"
)

type format int

const (
	unknown format = iota
	plainText
	webPage
	calendar // or a vCard, which is folded and escaped in the same way
	jsonText
	xmlText
	richText
	pdf
	office // Office Open XML or OpenDocument
	zipArchive
	gzipArchive
	mimeMessage
	outlookMessage
	tnef
	smime
	encryptedMessage
	signature
)

func (f format) isText() bool {
	return f == plainText || f == webPage || f == calendar || f == jsonText || f == xmlText
}

func (f format) isDocument() bool { return f == pdf || f == office || f == richText }

// headBytes is how much of a file is looked at to tell its format.
const headBytes = 32 << 10

var (
	pdfStart  = lazy.Regexp(`(?m)^[^\pL]*%PDF-\d`)
	htmlStart = lazy.Regexp(
		`(?i)^\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|!--|html|head|body|meta|div|p|table)\b`)
	jsonStart = lazy.Regexp(`^[\s\[]*\{\s*"`)
	// The start of a PKCS #7 structure, up to the last number of its type.
	pkcs7Type = []byte("\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07")

	mediaExtensions = strings.Fields(`.png .jpg .jpeg .gif .bmp .webp .heic .heif .tif .tiff .ico .svg .emf .wmf
		.mp3 .wav .m4a .ogg .mp4 .mov .avi .mkv .webm .wmv`)
	textExtensions     = strings.Fields(`.txt .log .csv .htm .html .eml`)
	documentExtensions = strings.Fields(`.pdf .docx .xlsx .pptx .odt .ods .odp .zip .msg`)
)

// Readable reports whether a file may hold text, and so is worth fetching.
// It is false only for pictures, sound and video.
func Readable(name, mediaType string) bool { return !isMedia(file{name: name}.typed(mediaType)) }

func isMedia(f file) bool {
	switch kind, _, _ := strings.Cut(f.mediaType, "/"); kind {
	case "image", "audio", "video":
		return !slices.Contains(textExtensions, f.extension()) && !slices.Contains(documentExtensions, f.extension())
	case "text", "message":
		return false
	default:
		return slices.Contains(mediaExtensions, f.extension()) && f.mediaType != "application/pdf"
	}
}

// claimsToBeBinary reports whether text in a file would be less than it should hold.
func claimsToBeBinary(f file) bool {
	return isMedia(f) || f.mediaType == "application/pdf" || slices.Contains(documentExtensions, f.extension())
}

// formatOf goes by the content first, since senders name and type files carelessly.
func formatOf(f file) format {
	head := f.content[:min(len(f.content), headBytes)]
	starts := func(magic string) bool { return bytes.HasPrefix(head, []byte(magic)) }
	switch {
	case starts("PK\x03\x04") && isOffice(f.content):
		return office
	case starts("PK\x03\x04"):
		return zipArchive
	case starts("\x1f\x8b\x08"):
		return gzipArchive
	case starts(tnefMagic), strings.HasSuffix(f.mediaType, "ms-tnef") && !isText(head, ""):
		return tnef
	case IsOutlookMessage(f.content):
		return outlookMessage
	case starts("\x76\xe8\x04\x60\xc4\x11\xe3\x86"), f.extension() == ".rpmsg": // Microsoft's rights management
		return encryptedMessage
	case starts(`{\rtf`):
		return richText
	case starts("-----BEGIN PGP SIGNATURE"), isSignature(f) && !isText(head, ""):
		return signature
	case starts("\x30") && bytes.Contains(head[:min(len(head), 20)], pkcs7Type),
		strings.HasSuffix(f.mediaType, "pkcs7-mime"), f.extension() == ".p7m":
		return smime
	case strings.HasPrefix(f.mediaType, "message/"), f.mediaType == "multipart/signed",
		f.extension() == ".eml", IsMessage(head), IsMbox(head):
		return mimeMessage
	case pdfStart().Match(head[:min(len(head), 1024)]) && (claimsToBeBinary(f) || starts("%PDF-")):
		return pdf
	case isText(head, f.charset):
		return textFormat(f, head)
	default:
		return unknown
	}
}

func isSignature(f file) bool {
	return strings.HasSuffix(f.mediaType, "-signature") || f.extension() == ".p7s"
}

func textFormat(f file, head []byte) format {
	start, _ := decode(head[:min(len(head), 512)], f.charset) // reading the file will report a fault
	switch {
	case strings.HasSuffix(f.mediaType, "html"), strings.HasSuffix(f.extension(), "html"), f.extension() == ".htm",
		f.mediaType == "image/svg+xml", f.extension() == ".svg", htmlStart().MatchString(start):
		return webPage
	case strings.HasPrefix(start, "BEGIN:V"):
		return calendar
	case jsonStart().MatchString(start):
		return jsonText
	case strings.HasPrefix(start, "<?xml"), strings.HasSuffix(f.mediaType, "xml"), f.extension() == ".xml":
		return xmlText
	default:
		return plainText
	}
}
