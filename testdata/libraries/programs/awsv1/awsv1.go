// Package awsv1 copies an S3 object with aws-sdk-go.
package awsv1

import (
	"net/url"
	"strings"

	"github.com/aws/aws-sdk-go/aws"
	"github.com/aws/aws-sdk-go/aws/credentials"
	"github.com/aws/aws-sdk-go/aws/session"
	"github.com/aws/aws-sdk-go/service/s3"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return copyObject("bucket/" + url.PathEscape(value)) // want wrong-escape
}

func Sound(value string) (string, error) {
	return copyObject("bucket/" + strings.ReplaceAll(url.QueryEscape(value), "+", "%20"))
}

func copyObject(source string) (string, error) {
	input := &s3.CopyObjectInput{Bucket: aws.String("bucket"), Key: aws.String("copy"), CopySource: aws.String(source)}
	return wire.CopySource(func(base string) error {
		sess, err := session.NewSession(&aws.Config{
			Endpoint:         aws.String(base),
			Region:           aws.String("local"),
			Credentials:      credentials.AnonymousCredentials,
			S3ForcePathStyle: aws.Bool(true),
		})
		if err != nil {
			return err
		}
		_, err = s3.New(sess).CopyObject(input)
		return err
	})
}
