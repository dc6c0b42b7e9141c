// Package listed imports the packages that the table names and no program
// needs, so that go.mod keeps them and their rows can be checked.
package listed

import (
	_ "github.com/aws/aws-sdk-go/service/s3/s3manager"
	_ "github.com/go-openapi/runtime/middleware"
	_ "github.com/jackc/pgx/v5"
	_ "github.com/jackc/pgx/v5/pgxpool"
	_ "go.mongodb.org/mongo-driver/v2/mongo/options"
	_ "golang.org/x/net/html"
	_ "golang.org/x/oauth2/clientcredentials"
	_ "gorm.io/driver/postgres"
)
