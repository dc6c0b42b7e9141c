package codec

import (
	"bufio"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

type subcommand func(args []string, stdin io.Reader, stdout, stderr io.Writer) int

// A call is one run of a subcommand and all that should come of it.
type call struct {
	name           string
	args           []string
	stdin          string
	stdout, stderr string
	status         int
}

func check(t *testing.T, run subcommand, calls []call) {
	t.Helper()
	for _, c := range calls {
		t.Run(c.name, func(t *testing.T) {
			var stdout, stderr strings.Builder
			if status := run(c.args, strings.NewReader(c.stdin), &stdout, &stderr); status != c.status {
				t.Errorf("exit status %d, want %d", status, c.status)
			}
			if stdout.String() != c.stdout {
				t.Errorf("stdout:\n%.2000s\nwant:\n%.2000s", &stdout, c.stdout)
			}
			if stderr.String() != c.stderr {
				t.Errorf("stderr:\n%s\nwant:\n%s", &stderr, c.stderr)
			}
		})
	}
}

func TestInput(t *testing.T) {
	const long = 1 << 20
	check(t, Encode, []call{
		{name: "arguments win", args: []string{"a b", "", "-"}, stdin: "unread", stdout: "a%20b\n\n-\n"},
		{name: "dashes", args: []string{"--", "-a b", "-h"}, stdout: "-a%20b\n-h\n"},
		{name: "nothing"},
		{name: "LF", stdin: "a b\n\n c \n", stdout: "a%20b\n\n%20c%20\n"},
		{name: "CRLF and BOM", stdin: "\ufeffa b\r\n\r\n c \r\n", stdout: "a%20b\n\n%20c%20\n"},
		{name: "only a BOM", stdin: "\ufeff"},
		{name: "CR and BOM as text", stdin: "a\rb\n\ufeff\n", stdout: "a%0Db\n%EF%BB%BF\n"},
		{name: "no last line ending", stdin: "a\nb", stdout: "a\nb\n"},
		{name: "long line", stdin: strings.Repeat("#", long), stdout: strings.Repeat("%23", long) + "\n"},
	})
}

func TestUsage(t *testing.T) {
	wrong := func(message string, args ...string) call {
		return call{name: message, args: args, stderr: "urlencvet encode: " + message + "\n" + encodeUsage, status: 2}
	}
	check(t, Encode, []call{
		{name: "help", args: []string{"-h"}, stdout: encodeUsage},
		wrong(`invalid value "query" for flag -mode: want component, path, url or form`, "-mode", "query"),
		wrong(`flag provided but not defined: -\x1b[2J`, "-\x1b[2J"),
		wrong(`"-mode" follows the text: put flags first, or -- before text that starts with a dash`, "a b", "-mode", "form"),
	})
}

func TestAnswersEachLineAsItIsTyped(t *testing.T) {
	stdin, keyboard := io.Pipe()
	screen, stdout := io.Pipe()
	status := make(chan int)
	go func() { status <- Encode(nil, stdin, stdout, io.Discard) }()

	answers := bufio.NewReader(screen)
	for typed, want := range map[string]string{"\n": "\n", "C#\n": "C%23\n"} {
		if _, err := io.WriteString(keyboard, typed); err != nil {
			t.Fatal(err)
		}
		if got, err := answers.ReadString('\n'); got != want {
			t.Fatalf("typed %q and got %q, %v; want %q", typed, got, err, want)
		}
	}
	keyboard.Close()
	if got := <-status; got != 0 {
		t.Errorf("exit status %d, want 0", got)
	}
}

func TestInputOrOutputFails(t *testing.T) {
	failure := errors.New("device is gone")
	reader, brokenOutput := io.Pipe()
	reader.CloseWithError(failure)
	want := []call{{stderr: "urlencvet encode: device is gone\n", status: 2}}

	check(t, func(args []string, _ io.Reader, stdout, stderr io.Writer) int {
		return Encode(args, io.MultiReader(strings.NewReader("half a li"), iotest.ErrReader(failure)), stdout, stderr)
	}, want)
	check(t, func(_ []string, stdin io.Reader, _, stderr io.Writer) int {
		return Encode([]string{"a", "b"}, stdin, brokenOutput, stderr)
	}, want)
}
