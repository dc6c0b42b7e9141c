// Package s3listing asks S3 for a listing whose keys are encoded.
package s3listing

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/s3/types"
)

func Faulty(value string) (string, error) {
	key, err := firstKey(value)
	if err != nil {
		return "", err
	}
	return url.PathUnescape(key) // want wrong-unescape
}

func Sound(value string) (string, error) {
	key, err := firstKey(value)
	if err != nil {
		return "", err
	}
	return url.QueryUnescape(key)
}

func firstKey(stored string) (string, error) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, "<ListBucketResult><EncodingType>url</EncodingType><Contents><Key>%s</Key></Contents></ListBucketResult>", url.QueryEscape(stored))
	}))
	defer server.Close()
	client := s3.New(s3.Options{BaseEndpoint: &server.URL, Region: "local", Credentials: aws.AnonymousCredentials{}, UsePathStyle: true})
	listing, err := client.ListObjectsV2(context.Background(), &s3.ListObjectsV2Input{Bucket: aws.String("bucket"), EncodingType: types.EncodingTypeUrl})
	if err != nil {
		return "", err
	}
	return *listing.Contents[0].Key, nil
}
