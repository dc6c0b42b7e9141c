package fixes

import neturl "net/url"

func shadowed(strings string) {
	neturl.Parse("ftp://me:" + neturl.QueryEscape(strings) + "@h") // want `wrong-escape`
}

var Escape = neturl.PathEscape // want `wrong-escape`

func exportedVariable(s string) { neturl.Parse("https://h.example/?k=" + Escape(s)) }
