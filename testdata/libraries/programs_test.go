// Package libraries tests urlencvet against real third-party libraries.
//
// Each package under programs has one function Faulty, whose faulty line is
// marked with a "want" comment, and one or more whose names start with Sound.
// All of them send a value through the library and return it as it arrives.
package libraries

import (
	"os"
	"testing"

	"github.com/urlencvet/urlencvet/testdata/libraries/programs/awsv1"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/awsv2"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/chi"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/clientgo"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/echo4"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/echo5"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/echogeneric"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/fasthttp"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/fiber2"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/fiber3"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/fibergeneric"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/gin"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/ginescaped"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/ginparams"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/gitlab"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/googleapi"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/gorm"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/grpcgateway"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/httprouter"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/idna"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/jwt"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/lambda"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/mongo"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/mongodatabase"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/mux"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/muxencoded"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/mysql"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/oapi"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/oauth2"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/openapi"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/pgx"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/pgxpassword"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/pq"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/querystring"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/rabbithole"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/redis"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/req"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/requests"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/restful"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/resty"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/resty3"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/restyany"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/restyunescaped"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/retryablebody"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/retryablehttp"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/s3key"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/s3listing"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/sling"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/smithy"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/sqlx"
	"github.com/urlencvet/urlencvet/testdata/libraries/programs/uritemplate"
)

type trip func(value string) (arrived string, err error)

// refused stands for the outcome of a trip that ends in an error.
const refused = "(error)"

// programs is keyed by directory. The faulty trip turns sent into arrives.
var programs = map[string]struct {
	faulty        trip
	sent, arrives string
	sound         []trip
}{
	"awsv1":          {awsv1.Faulty, "a+b", refused, []trip{awsv1.Sound}},
	"awsv2":          {awsv2.Faulty, "a+b", refused, []trip{awsv2.Sound, awsv2.SoundSmithy}},
	"chi":            {chi.Faulty, "a+b", "a b", []trip{chi.Sound, chi.SoundPathValue}},
	"clientgo":       {clientgo.Faulty, "a/b", "a%2Fb", []trip{clientgo.Sound}},
	"echo4":          {echo4.Faulty, "a+b", "a b", []trip{echo4.Sound}},
	"echo5":          {echo5.Faulty, "%41", "A", []trip{echo5.Sound}},
	"fasthttp":       {fasthttp.Faulty, "a/b", "a%2Fb", []trip{fasthttp.Sound, fasthttp.SoundPath, fasthttp.SoundOriginal}},
	"fiber2":         {fiber2.Faulty, "a+b", "a b", []trip{fiber2.Sound}},
	"fiber3":         {fiber3.Faulty, "%41", "A", []trip{fiber3.Sound, fiber3.SoundRedirect}},
	"gin":            {gin.Faulty, "%41", "A", []trip{gin.Sound, gin.SoundQuery}},
	"ginescaped":     {ginescaped.Faulty, "a+b", "a b", []trip{ginescaped.Sound}},
	"gitlab":         {gitlab.Faulty, "a/b", "a%2Fb", []trip{gitlab.Sound}},
	"httprouter":     {httprouter.Faulty, "%41", "A", []trip{httprouter.Sound}},
	"idna":           {idna.Faulty, "é", "%C3%A9", []trip{idna.Sound}},
	"mongo":          {mongo.Faulty, "a b", "a+b", []trip{mongo.Sound}},
	"mongodatabase":  {mongodatabase.Faulty, "a+b", "a b", []trip{mongodatabase.Sound}},
	"mux":            {mux.Faulty, "%41", "A", []trip{mux.Sound}},
	"muxencoded":     {muxencoded.Faulty, "a+b", "a b", []trip{muxencoded.Sound}},
	"mysql":          {mysql.Faulty, "a b", "a+b", []trip{mysql.Sound, mysql.SoundConfig, mysql.SoundParam}},
	"oapi":           {oapi.Faulty, "a/b", "a%2Fb", []trip{oapi.Sound, oapi.SoundBind}},
	"oauth2":         {oauth2.Faulty, "a/b", "a%2Fb", []trip{oauth2.Sound, oauth2.SoundNested, oauth2.SoundCode}},
	"openapi":        {openapi.Faulty, "a/b", "a%2Fb", []trip{openapi.Sound}},
	"pgx":            {pgx.Faulty, "a b", "a+b", []trip{pgx.Sound, pgx.SoundKeywords}},
	"pgxpassword":    {pgxpassword.Faulty, "a@b", "a", []trip{pgxpassword.Sound}},
	"pq":             {pq.Faulty, "%41", "A", []trip{pq.Sound}},
	"querystring":    {querystring.Faulty, "a/b", "a%2Fb", []trip{querystring.Sound}},
	"rabbithole":     {rabbithole.Faulty, "a/b", "a%2Fb", []trip{rabbithole.Sound}},
	"redis":          {redis.Faulty, "a b", "a+b", []trip{redis.Sound}},
	"req":            {req.Faulty, "a/b", "a%2Fb", []trip{req.Sound, req.SoundPath}},
	"requests":       {requests.Faulty, "a/b", "a%2Fb", []trip{requests.Sound}},
	"resty":          {resty.Faulty, "a/b", "a%2Fb", []trip{resty.Sound, resty.SoundRaw, resty.SoundQuery}},
	"resty3":         {resty3.Faulty, "a b", "a+b", []trip{resty3.Sound}},
	"restyunescaped": {restyunescaped.Faulty, "a b", "a+b", []trip{restyunescaped.Sound}},
	"retryablehttp":  {retryablehttp.Faulty, "a&b", "a", []trip{retryablehttp.Sound}},
	"sling":          {sling.Faulty, "a b", "a+b", []trip{sling.Sound}},
	"restful":        {restful.Faulty, "%41", "A", []trip{restful.Sound}},
	"jwt":            {jwt.Faulty, "a b", "a+b", []trip{jwt.Sound}},
	"grpcgateway":    {grpcgateway.Faulty, "%41", "A", []trip{grpcgateway.Sound}},
	"ginparams":      {ginparams.Faulty, "%41", "A", []trip{ginparams.Sound}},
	"echogeneric":    {echogeneric.Faulty, "%41", "A", []trip{echogeneric.Sound}},
	"fibergeneric":   {fibergeneric.Faulty, "%41", "A", []trip{fibergeneric.Sound}},
	"googleapi":      {googleapi.Faulty, "a/b", "a%2Fb", []trip{googleapi.Sound}},
	"uritemplate":    {uritemplate.Faulty, "a/b", "a%2Fb", []trip{uritemplate.Sound}},
	"gorm":           {gorm.Faulty, "a b", "a+b", []trip{gorm.Sound}},
	"sqlx":           {sqlx.Faulty, "a b", "a+b", []trip{sqlx.Sound}},
	"s3key":          {s3key.Faulty, "a b", "a%20b", []trip{s3key.Sound, s3key.SoundTag}},
	"s3listing":      {s3listing.Faulty, "a b", "a+b", []trip{s3listing.Sound}},
	"lambda":         {lambda.Faulty, "%41", "A", []trip{lambda.Sound, lambda.SoundDecoded}},
	"restyany":       {restyany.Faulty, "a/b", "a%2Fb", []trip{restyany.Sound, restyany.SoundRaw}},
	"retryablebody":  {retryablebody.Faulty, "a&b", "a", []trip{retryablebody.Sound}},
	"smithy":         {smithy.Faulty, "a/b", "a%2Fb", []trip{smithy.Sound}},
}

// values holds each byte on which escapers or decoders disagree, and text that looks escaped.
var values = []string{"plain", "a b", "a+b", "100%", "%41", "a&b=c", "a?b#c", "a@b:c$", "é"}

func TestFaultyProgramsLoseAValue(t *testing.T) {
	for name, p := range programs {
		t.Run(name, func(t *testing.T) {
			expectArrival(t, p.faulty, "plain", "plain")
			expectArrival(t, p.faulty, p.sent, p.arrives)
			if p.sent == p.arrives {
				t.Errorf("%q survives, so it shows no fault", p.sent)
			}
		})
	}
}

func TestSoundProgramsKeepEveryValue(t *testing.T) {
	for name, p := range programs {
		t.Run(name, func(t *testing.T) {
			for _, sound := range p.sound {
				for _, value := range values {
					expectArrival(t, sound, value, value)
				}
			}
		})
	}
}

func TestEveryProgramIsRun(t *testing.T) {
	dirs, err := os.ReadDir("programs")
	if err != nil {
		t.Fatal(err)
	}
	for _, dir := range dirs {
		if len(programs[dir.Name()].sound) == 0 {
			t.Errorf("programs/%s is missing from the programs table", dir.Name())
		}
	}
}

func expectArrival(t *testing.T, run trip, sent, want string) {
	t.Helper()
	got, err := run(sent)
	if err != nil {
		got = refused
	}
	if got != want {
		t.Errorf("%q arrived as %q (error: %v), want %q", sent, got, err, want)
	}
}
