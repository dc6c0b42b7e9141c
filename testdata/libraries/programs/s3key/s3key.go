// Package s3key names and tags an object with aws-sdk-go-v2.
package s3key

import (
	"context"
	"net/url"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/s3"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return wire.Segment(put(&s3.PutObjectInput{Key: aws.String(url.PathEscape(value))})) // want double-escape
}

func Sound(value string) (string, error) {
	return wire.Segment(put(&s3.PutObjectInput{Key: aws.String(value)}))
}

func SoundTag(value string) (string, error) {
	return wire.Tag("team", put(&s3.PutObjectInput{Key: aws.String("key"), Tagging: aws.String("team=" + url.QueryEscape(value))}))
}

func put(input *s3.PutObjectInput) wire.Sender {
	input.Bucket = aws.String("bucket")
	return func(base string) error {
		client := s3.New(s3.Options{BaseEndpoint: &base, Region: "local", Credentials: aws.AnonymousCredentials{}, UsePathStyle: true})
		_, err := client.PutObject(context.Background(), input)
		return err
	}
}
