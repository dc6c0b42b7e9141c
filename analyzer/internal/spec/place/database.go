package place

import (
	"slices"
	"strings"
)

func isMySQL(s string) bool {
	return strings.Contains(s, "@tcp(") || strings.Contains(s, "@unix(") || strings.Contains(s, "@"+HoleMark+"(")
}

// inDSN locates a hole in user:password@tcp(address)/database?query.
func inDSN(before, after string) Spot {
	whole := before + HoleMark + after
	switch hasScheme := strings.Contains(whole, "://"); {
	case hasScheme && !isMySQL(whole), strings.HasPrefix(before, "file:"):
		return inReference(before, after, true)
	case !hasScheme && isMySQL(before) && strings.Contains(before, "?") && strings.HasSuffix(before, "="): // its driver looks for the last slash
		return Spot{Place: DSNValue, Preceding: before[strings.LastIndexByte(before, '?')+1:]}
	case strings.Contains(before, "?") && strings.Contains(before, "/"):
		return afterAuthority(Spot{}, before, after)
	case hasScheme: // a tool that takes this form may decode it
		return Spot{}
	case isMySQL(after), strings.Contains(after, "@/"):
		return Spot{Place: DSNCredential}
	case strings.Contains(before, ")/"), strings.Contains(before, "@/"):
		return afterAuthority(Spot{}, before, after)
	case strings.HasSuffix(before, " password="), strings.HasSuffix(before, " password='"): // PostgreSQL's key=value form
		return Spot{Place: Verbatim}
	}
	return Spot{}
}

func isPostgres(scheme string) bool {
	return strings.HasPrefix(scheme, "postgres") || strings.HasPrefix(scheme, "pgx")
}

// databaseSchemes are the beginnings of the schemes that database drivers read, each by rules of its own.
var databaseSchemes = []string{
	"postgres", "pgx", "cockroach", "mongodb", "mysql", "mariadb", "sqlserver", "mssql", "oracle", "sqlite", "redis", "clickhouse", "snowflake",
}

// IsDatabase reports whether the spot is in the URL of a database.
func (s Spot) IsDatabase() bool {
	return slices.ContainsFunc(databaseSchemes, func(prefix string) bool { return strings.HasPrefix(s.Scheme, prefix) })
}

func isMongo(scheme string) bool { return strings.HasPrefix(scheme, "mongodb") }
