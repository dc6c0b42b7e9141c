// Package awsv2 copies an S3 object with aws-sdk-go-v2.
package awsv2

import (
	"context"
	"net/url"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/smithy-go/encoding/httpbinding"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return copyObject(&s3.CopyObjectInput{CopySource: aws.String("bucket/" + url.PathEscape(value))}) // want wrong-escape
}

func Sound(value string) (string, error) {
	key := strings.ReplaceAll(url.QueryEscape(value), "+", "%20")
	return copyObject(&s3.CopyObjectInput{CopySource: aws.String("bucket/" + key)})
}

func SoundSmithy(value string) (string, error) {
	source := httpbinding.EscapePath("bucket/"+value, false)
	return copyObject(&s3.CopyObjectInput{CopySource: &source})
}

func copyObject(input *s3.CopyObjectInput) (string, error) {
	input.Bucket, input.Key = aws.String("bucket"), aws.String("copy")
	return wire.CopySource(func(base string) error {
		client := s3.New(s3.Options{
			BaseEndpoint: aws.String(base),
			Region:       "local",
			Credentials:  aws.AnonymousCredentials{},
			UsePathStyle: true,
		})
		_, err := client.CopyObject(context.Background(), input)
		return err
	})
}
