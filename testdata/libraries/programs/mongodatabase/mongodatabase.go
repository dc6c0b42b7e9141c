// Package mongodatabase names a database, which the MongoDB driver decodes as it would a query value.
package mongodatabase

import (
	"net/url"

	"go.mongodb.org/mongo-driver/v2/x/mongo/driver/connstring"
)

func Faulty(value string) (string, error) {
	return database("mongodb://localhost/" + url.PathEscape(value)) // want wrong-escape
}

func Sound(value string) (string, error) {
	return database("mongodb://localhost/" + url.QueryEscape(value))
}

func database(dsn string) (string, error) {
	config, err := connstring.Parse(dsn)
	if err != nil {
		return "", err
	}
	return config.Database, nil
}
