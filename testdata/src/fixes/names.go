package fixes

import neturl "net/url"

func shadowed(strings string) {
	neturl.Parse("ftp://me:" + neturl.QueryEscape(strings) + "@h") // want `wrong-escape`
}
